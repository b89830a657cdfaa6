/** Line drawings in a box of 24. */
const ICONS = {
  heart: 'M12 20C5 15 3 12 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 3-2 6-9 11Z',
  gem: 'M7 4h10l4 6-9 11-9-11ZM3 10h18M9 10l3 11 3-11',
  key: 'M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4m-4-4v3',
  pin: 'M12 21c-4-5-6-8-6-12a6 6 0 0 1 12 0c0 4-2 7-6 12Zm0-11V8',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0Zm10-3a3 3 0 1 0 .01 0',
  torch: 'M12 2c1 3 4 4 4 7a4 4 0 0 1-8 0c0-3 3-4 4-7Zm-4 12h8l-3 8h-2Z',
  map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2Zm6-2v14m6-12v14',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  pause: 'M8 5v14m8-14v14',
  headset: 'M3 8h18v9h-6l-3-3-3 3H3Z',
  time: 'M20 13a8 8 0 1 1-16 0 8 8 0 0 1 16 0Zm-8-4v4l3 2M9 2h6',
  route: 'M4 20v-8h8V5h8m-3-3 3 3-3 3',
  arrow: 'M12 20V5m-6 6 6-6 6 6',
  close: 'm6 6 12 12M18 6 6 18',
  square: 'M5 5h14v14H5z',
  hex: 'M12 3l8 4.5v9L12 21l-8-4.5v-9z',
  triangle: 'M12 4l9 15H3z',
  polar: 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 3v5',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  bridge: 'M9 3v18M15 3v18M3 9h6M3 15h6M15 9h6M15 15h6',
  wall: 'M3 6h18v12H3zM3 12h18M12 6v6M8 12v6M16 12v6',
  start: 'M12 6a6 6 0 1 0 .01 0M12 11v2',
  goal: 'M6 6l12 12M18 6L6 18',
  undo: 'M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l5 5-5 5M21 10H10a5 5 0 0 0 0 10h3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  play: 'M7 4l13 8-13 8z',
  step: 'M5 5l10 7-10 7zM19 5v14',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  back: 'M15 5l-7 7 7 7',
  open: 'M3 19V5h6l2 3h10v11z',
  link: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  walk: 'M4 12h15M13 6l6 6-6 6',
} as const;

export type IconName = keyof typeof ICONS;

/** One of the named icons, or a `path` drawn in the same way. */
export function Icon({ name, path, filled = false }: { name?: IconName; path?: string; filled?: boolean }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? ICONS[name] : path} fill={filled ? 'currentColor' : 'none'} />
    </svg>
  );
}
