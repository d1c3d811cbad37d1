const SHOWN_MS = 12_000;

const ID = "jev-toast";

/** Says something over whatever DSH shows. It replaces an earlier one, and goes on a click or by itself. */
export function toast(text: string): void {
  document.getElementById(ID)?.remove();
  const note = Object.assign(document.createElement("p"), {
    id: ID,
    className: "jev",
    role: "alert",
    textContent: text,
  });
  note.onclick = () => note.remove();
  setTimeout(() => note.remove(), SHOWN_MS);
  document.body.append(note);
}
