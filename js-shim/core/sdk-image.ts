// The values of `image` and `withAssets` in @typesafe-ai/sdk, which marks them so that other copies can recognise them.

const IMAGE = Symbol.for("@typesafe-ai/sdk/image");
const TEXT_WITH_ASSETS = Symbol.for("@typesafe-ai/sdk/text-with-assets");

/** What the official SDK's `image` returns. */
export interface SdkImage {
  readonly data: Uint8Array | Blob;
  /** The reference that stands for it in a request. */
  toJSON(): string;
}

export const isSdkImage = (value: unknown): value is SdkImage => IMAGE in Object(value);

/** The images that `value` is, or holds as text from `withAssets`. */
export function sdkImagesIn(value: object): readonly SdkImage[] {
  if (isSdkImage(value)) return [value];
  return TEXT_WITH_ASSETS in value ? Reflect.get(value, "assets") : [];
}
