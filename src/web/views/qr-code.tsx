import type { Child } from "hono/jsx";
import { encode } from "uqr";

/** A QR code is black on white in every theme, because some cameras cannot read an inverted one. */
export function QrCode({ text, label }: { text: string; label: string }): Child {
  // Trying all eight masks for the neatest would take eight times the CPU, and any of them scans.
  const { data, size } = encode(text, { border: 4, maskPattern: 2 });
  let path = "";
  data.forEach((row, y) => {
    for (let x = row.indexOf(true); x >= 0; ) {
      const end = row.indexOf(false, x);
      path += `M${x} ${y}.5h${end - x}`;
      x = row.indexOf(true, end);
    }
  });
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}
