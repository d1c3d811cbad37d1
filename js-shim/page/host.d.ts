// What DSH's page lends to a plugin, and what the bundler turns into text.

declare module "@deepseek-ai/dsh-client-ui-primitives" {
  import type { ButtonHTMLAttributes, InputHTMLAttributes, ReactElement } from "react";

  type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;
  export function Button(props: ButtonProps & { variant?: "primary" | "outline" | "ghost"; size?: "sm" }): ReactElement;
  export function Pill(props: ButtonProps & { active?: boolean }): ReactElement;
  export function Input(props: InputHTMLAttributes<HTMLInputElement>): ReactElement;
}

declare module "*.css" {
  const text: string;
  export default text;
}
