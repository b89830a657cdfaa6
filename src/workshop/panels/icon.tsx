const PATHS = {
  square: 'M5 5h14v14H5z',
  hex: 'M12 3l8 4.5v9L12 21l-8-4.5v-9z',
  triangle: 'M12 4l9 15H3z',
  polar: 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 3v5',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  wall: 'M3 6h18v12H3zM3 12h18M12 6v6M8 12v6M16 12v6',
  start: 'M12 6a6 6 0 1 0 .01 0M12 11v2',
  goal: 'M6 6l12 12M18 6L6 18',
  undo: 'M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l5 5-5 5M21 10H10a5 5 0 0 0 0 10h3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5l10 7-10 7zM19 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  back: 'M15 5l-7 7 7 7',
  open: 'M3 19V5h6l2 3h10v11z',
  link: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  walk: 'M4 12h15M13 6l6 6-6 6',
};

export type IconName = keyof typeof PATHS;

export function isIconName(name: string): name is IconName {
  return Object.hasOwn(PATHS, name);
}

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
