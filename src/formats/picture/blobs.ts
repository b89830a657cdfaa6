import type { Point } from '../../grid/lattice.ts';

/** `right` and `bottom` lie just past the last pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Touching pixels of one value. */
export interface Blob extends Box {
  /** Counts from 1. */
  readonly label: number;
  readonly value: number;
  area: number;
  /** The length of its outline, in sides of pixels. */
  outline: number;
}

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;
export const extentOf = (box: Box) => Math.max(widthOf(box), heightOf(box));
export const middleOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

export function encloses(outer: Box, inner: Box): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

export function boxAround(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (const box of boxes) grow(all, box.left, box.top, box.right, box.bottom);
  return all;
}

function grow(box: Box, left: number, top: number, right: number, bottom: number): void {
  if (left < box.left) box.left = left;
  if (top < box.top) box.top = top;
  if (right > box.right) box.right = right;
  if (bottom > box.bottom) box.bottom = bottom;
}

/** Every blob of a value other than 0, and each pixel's label. With `corners`, pixels that share a corner touch. */
export function blobsOf(values: Uint8Array, width: number, corners: boolean): { blobs: Blob[]; labels: Int32Array } {
  const height = values.length / width;
  const labels = new Int32Array(values.length);
  const blobs: Blob[] = [];
  const waiting: number[] = [];
  /** Queues a neighbour, and gives 1 if it is outside the blob. */
  const visit = (blob: Blob, x: number, y: number) => {
    const at = y * width + x;
    if (x < 0 || y < 0 || x >= width || y >= height || values[at] !== blob.value) return 1;
    if (labels[at] === 0) waiting.push(at);
    labels[at] = blob.label;
    return 0;
  };
  for (let first = 0; first < values.length; first++) {
    if (values[first] === 0 || labels[first] > 0) continue;
    const blob = {
      label: blobs.length + 1,
      value: values[first],
      area: 0,
      outline: 0,
      left: width,
      top: height,
      right: 0,
      bottom: 0,
    };
    blobs.push(blob);
    labels[first] = blob.label;
    for (let at: number | undefined = first; at !== undefined; at = waiting.pop()) {
      const y = (at / width) | 0;
      const x = at - y * width;
      grow(blob, x, y, x + 1, y + 1);
      blob.area++;
      const bare = visit(blob, x, y - 1) + visit(blob, x, y + 1) + visit(blob, x - 1, y) + visit(blob, x + 1, y);
      blob.outline += bare;
      if (!corners || bare === 0) continue;
      for (let corner = 0; corner < 4; corner++) visit(blob, x - 1 + (corner & 2), y - 1 + 2 * (corner & 1));
    }
  }
  return { blobs, labels };
}
