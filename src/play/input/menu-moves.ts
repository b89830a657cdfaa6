export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

const CONTROLS = '[role=dialog] :is(button, input, select, textarea, a[href]):not(:disabled)';

/** Changes a slider, number or list by one step. False for other controls. */
function adjust(control: Element | null, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && (control.type === 'range' || control.type === 'number')) {
    control.stepUp(by);
  } else {
    return false;
  }
  control.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/** Works the open menu as a gamepad would: up and down move between controls, and left and right adjust them. */
export function moveInMenu(root: ShadowRoot, move: Exclude<MenuMove, 'back'>): void {
  const current = root.activeElement;
  const by = move === 'up' || move === 'left' ? -1 : 1;
  if (move !== 'up' && move !== 'down' && adjust(current, by)) return;
  if (move === 'accept') {
    if (current instanceof HTMLElement) current.click();
    return;
  }
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const index = current instanceof HTMLElement ? controls.indexOf(current) : -1;
  controls.at((index + by) % controls.length)?.focus();
}
