/** Shows a scan's straightened picture beside the board, with frames on the selected cell and the doubtful ones. */
import { keptNotes, keptPicture } from "./scanner.ts";

/** The picture is of paper whatever the theme, so these are the light theme's pen and a strong amber. */
const FRAMES = { selected: "#1d4ed8", doubtful: "#e08a00" };

/** Gives the function to call whenever the selection or the doubtful cells have changed. */
export function showPicture(form: HTMLElement, id: string, side: number, selected: () => number): () => void {
  const canvas = form.querySelector("canvas");
  let picture: ImageBitmap | undefined;

  function draw(): void {
    const context = canvas?.getContext("2d");
    if (!canvas || !context || !picture) return;
    Object.assign(canvas, { width: picture.width, height: picture.height, hidden: false });
    context.drawImage(picture, 0, 0);
    const size = picture.width / side;
    const frame = (cell: number, colour: string, dashes: number[]): void => {
      Object.assign(context, { strokeStyle: colour, lineWidth: size / 12 });
      context.setLineDash(dashes);
      context.strokeRect((cell % side) * size, Math.floor(cell / side) * size, size, size);
    };
    frame(selected(), FRAMES.selected, []);
    for (const cell of form.querySelectorAll("[data-doubtful]")) {
      frame(Number(cell.id.replace("cell-", "")), FRAMES.doubtful, [size / 5, size / 10]);
    }
  }

  if (canvas) {
    void keptPicture(id).then((kept) => {
      picture = kept;
      const textContent = kept && keptNotes(id);
      const notice = Object.assign(document.createElement("p"), { id: "scan-notes", className: "notice", textContent });
      if (textContent) canvas.parentElement?.before(notice);
      draw();
    });
    form.addEventListener("focusin", draw);
  }
  return draw;
}
