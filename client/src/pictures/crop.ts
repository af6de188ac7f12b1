/** A crop's center is in thousandths of the width and the height, and its size in thousandths of the shorter side. */
export type Crop = { x: number; y: number; size: number };
export const SMALLEST = 100;

export function cropIn(id: string): Crop {
  const [, x = 500, y = 500, size = 1000] = id.split("-").map(Number);
  return { x, y, size };
}

export const withCrop = (id: string, { x, y, size }: Crop) => [id.split("-")[0], x, y, size].join("-");

const between = (least: number, value: number, most: number) => Math.round(Math.min(Math.max(least, value), most));

/** This moves a crop as little as will keep its circle inside a picture of that shape. */
export function inside(crop: Crop, width: number, height: number): Crop {
  const size = between(SMALLEST, crop.size, 1000);
  const [across, down] = [width, height].map((side) => (size * Math.min(width, height)) / side / 2);
  return { x: between(across, crop.x, 1000 - across), y: between(down, crop.y, 1000 - down), size };
}
