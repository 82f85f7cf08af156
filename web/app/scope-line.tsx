import type { JSX } from 'preact';
import { listGroupColumns } from '../../lib/api/group-filter';
import { formatScope } from '../../lib/findings/scope';
import { truncateText } from '../i18n/format';
import { defineStrings } from '../i18n/strings';
import { changeSettings } from '../state/actions';
import { engine } from '../state/connection';
import { useJob } from '../state/hooks';
import { language } from '../state/preferences';
import { settings, summary, viewStateKey } from '../state/store';

const t = defineStrings({
  en: { filter: 'Filter by group', allGroups: 'All groups' },
  zh: { filter: '按分组筛选', allGroups: '全部分组' },
});

/** Limits every view to one source file, or to one value of a column. Renders nothing if there are no groups. */
function GroupFilter(): JSX.Element | null {
  const columns = useJob(() => listGroupColumns(engine), []).data;
  if (!columns?.length) return null;
  const { group } = settings.value;
  function selectGroup(key: string): void {
    const [attribute, value] = key.split(' ').map(Number);
    void changeSettings({ group: key ? { attribute, value } : null });
  }
  return (
    <select
      aria-label={t.filter}
      value={group ? `${group.attribute} ${group.value}` : ''}
      onChange={({ currentTarget }) => selectGroup(currentTarget.value)}
    >
      <option value="">{t.allGroups}</option>
      {columns.map(({ name, values }, attribute) => (
        <optgroup key={attribute} label={name}>
          {values.map((label, value) => (
            <option key={value} value={`${attribute} ${value}`}>
              {truncateText(label, 60)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

/** States the group, threads and dates that the view covers. */
export const ScopeLine = (): JSX.Element => (
  <div class="scope-bar small">
    <p class="scope-line muted">{formatScope(summary.value, language.value)}</p>
    <GroupFilter key={viewStateKey.value} />
  </div>
);
