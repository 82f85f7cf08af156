import type { JSX } from 'preact';
import type { RequestOptions } from '../../wasm/engine';
import { commonStrings } from '../i18n/common';
import { formatNumber, truncateText } from '../i18n/format';
import { defineStrings, pluralize } from '../i18n/strings';
import { changeScope } from '../state/boundaries';
import { engine } from '../state/connection';
import { useRequest } from '../state/hooks';
import { settings, summary } from '../state/store';
import { Combobox, type ComboboxOption } from './combobox';
import { Select } from './controls';
import { formatThreadName } from './thread-name';

const t = defineStrings({
  en: {
    allThreads: (count: string) => `All ${count} threads`,
    selectedThread: 'Selected thread',
    search: 'Search threads',
    noMatches: 'No thread matches.',
    commentCount: (count: number) => pluralize(count, 'comment'),
  },
  zh: {
    allThreads: (count) => `全部 ${count} 个帖子`,
    selectedThread: '所选帖子',
    search: '搜索帖子',
    noMatches: '没有匹配的帖子。',
    commentCount: (count) => `${formatNumber(count)} 条评论`,
  },
});

/** The list holds this many of the largest threads. If there are more, a search box finds the rest. */
const maxListedThreadCount = 30;

async function searchThreads(search: string, options: RequestOptions): Promise<ComboboxOption<number>[]> {
  const threads = await engine.sendRequest('searchThreads', { search, limit: maxListedThreadCount }, options);
  return threads.map((thread) => ({
    value: thread.index,
    label: truncateText(formatThreadName(thread), 90),
    detail: t.commentCount(thread.commentCount),
    isExact: thread.key === search,
  }));
}

export function ThreadPicker({ hideLabel }: { hideLabel?: boolean }): JSX.Element | null {
  const { threadCount } = summary.value;
  const { thread } = settings.value;
  const threads = useRequest(
    'searchThreads',
    threadCount < 2 ? null : { search: '', limit: maxListedThreadCount, includedThread: summary.value.settings.thread },
  ).data;
  if (threadCount < 2) return null;
  const options = [
    { value: null, label: t.allThreads(formatNumber(threadCount)) },
    ...(threads ?? []).map((entry) => ({
      value: entry.index,
      label: `${truncateText(formatThreadName(entry), 60)} (${formatNumber(entry.commentCount)})`,
    })),
  ];
  if (!options.some(({ value }) => value === thread)) options.push({ value: thread, label: t.selectedThread });
  const selectThread = (index: number | null): unknown => changeScope({ thread: index });
  return (
    <>
      <Select
        hideLabel={hideLabel}
        label={commonStrings.thread}
        value={thread}
        options={options}
        onChange={selectThread}
      />
      {threadCount > maxListedThreadCount && (
        <Combobox
          label={t.search}
          placeholder={t.search}
          noMatchesText={t.noMatches}
          searchOptions={searchThreads}
          onSelect={selectThread}
        />
      )}
    </>
  );
}
