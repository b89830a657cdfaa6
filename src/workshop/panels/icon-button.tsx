import { Icon, type IconName } from '../../ui/icon.tsx';

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
