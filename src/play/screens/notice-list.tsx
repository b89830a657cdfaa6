import { Icon } from '../../ui/icon.tsx';

interface Props {
  readonly notices: readonly string[];
  onDismiss(notice: string): void;
}

export function NoticeList({ notices, onDismiss }: Props) {
  return (
    <div class="notices" aria-live="polite">
      {notices.map((notice) => (
        <p key={notice}>
          {notice}
          <button type="button" aria-label="Dismiss" onClick={() => onDismiss(notice)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
