import sharp from "sharp";

const PEER = [241, 239, 232].join();

/** The cells that are seen to have the colour of the selected cell's peers, by a pixel clear of their digits and marks. */
export async function shadedCells(page) {
  const side = Math.sqrt(await page.locator(".board td").count());
  const picture = sharp(await page.locator(".board table").screenshot());
  const { data, info } = await picture.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const along = (index) => Math.round(((index + 0.12) * info.width) / side);
  return [...Array(side * side).keys()].filter((cell) => {
    const at = 3 * (along(Math.floor(cell / side)) * info.width + along(cell % side));
    return data.subarray(at, at + 3).join() === PEER;
  });
}
