/** Seconds as a clock shows them: "1:07", or "1:02:03" past an hour. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds + 1e-6);
  const minutes = Math.floor(whole / 60);
  const two = (part: number) => String(part % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}:${two(whole)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
}
