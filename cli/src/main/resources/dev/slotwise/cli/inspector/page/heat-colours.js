// Paints numbers as colours that grow lighter with the value, so that no hue has to be told apart.

/** Points along the viridis scale. */
const STOPS = [
  [68, 1, 84],
  [65, 68, 135],
  [42, 120, 142],
  [34, 168, 132],
  [122, 209, 81],
  [253, 231, 37],
];

/** @param {number} share from 0 to 1 */
function colourOf(share) {
  const position = share * (STOPS.length - 1);
  const low = STOPS[Math.floor(position)] ?? [];
  const high = STOPS[Math.ceil(position)] ?? [];
  return [...low.map((part, index) => part + ((high[index] ?? part) - part) * (position % 1)), 255];
}

/**
 * Paints one pixel for each cell. A cell with no value stays clear.
 * @param {HTMLCanvasElement} canvas
 * @param {(x: number, y: number) => number | undefined} shareAt
 */
export function paint(canvas, shareAt) {
  const image = new ImageData(canvas.width, canvas.height);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const share = shareAt(x, y);
      if (share !== undefined) image.data.set(colourOf(share), 4 * (y * image.width + x));
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
