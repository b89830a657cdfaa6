import { Icon } from '../../ui/icon.tsx';
import type { Notice } from '../notices.ts';
import { CommandButton } from './menu.tsx';

interface Props {
  readonly notices: readonly Notice[];
  onDismiss(text: string): void;
}

export function NoticeList({ notices, onDismiss }: Props) {
  return (
    <div class="notices" aria-live="polite">
      {notices.map(({ text, command }) => (
        <p key={text}>
          <span>{text}</span>
          {command && <CommandButton command={command} />}
          <button type="button" aria-label="Dismiss" onClick={() => onDismiss(text)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
