/** Gives a canvas a size, no picture and no transform. A context's own `reset` needs Safari 17.2. */
export function clearCanvas(context: CanvasRenderingContext2D, width: number, height: number): void {
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.beginPath();
}
