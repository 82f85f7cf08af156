import type { JSX, RefObject } from 'preact';
import {
  type CustomWord,
  getWordKey,
  maxWordLength,
  normalizeWord,
  serializeWordList,
} from '../../../lib/api/custom-words';
import { wordWeightRange } from '../../../wasm/protocol/settings';
import type { WordOccurrences } from '../../../wasm/protocol/words';
import {
  changeSettings,
  downloadFile,
  engine,
  FileButton,
  getWorkerOperations,
  JobStatus,
  settings,
  showNotification,
  Table,
  useAction,
  useViewState,
} from '../../toolkit';
import type * as operations from './operations';
import { t } from './strings';
import { createWordColumns, setWordWeights } from './weights';

const maxRowCount = 100;

/** Adds words that the user typed or imported, in which a pseudonym stands for the author's name. */
async function addWords(words: CustomWord[]): Promise<void> {
  const texts = await engine.sendRequest('restoreNames', { texts: words.map(({ text }) => text) });
  if (await setWordWeights(words.map(({ weight }, index) => ({ text: texts[index], weight }))))
    showNotification(() => t.added(words.length));
}

export function AddWordForm({ form }: { form: RefObject<HTMLFormElement | null> }): JSX.Element {
  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { word, weight } = event.currentTarget as HTMLFormElement;
    void addWords([{ text: normalizeWord(word.value), weight: weight.valueAsNumber }]);
    word.value = '';
    word.focus();
  }
  return (
    <>
      <form class="toolbar" ref={form} onSubmit={handleSubmit}>
        <label class="field">
          <span>{t.word}</span>
          <input type="text" name="word" required pattern=".*\S.*" maxLength={maxWordLength} autocomplete="off" />
        </label>
        <label class="field">
          <span>{t.weight}</span>
          <input type="number" name="weight" required {...wordWeightRange} step="any" defaultValue="2" />
        </label>
        <button type="submit" class="primary">
          {t.add}
        </button>
      </form>
      <p class="muted small">{t.scale}</p>
    </>
  );
}

export function WordListControls(): JSX.Element {
  const { words } = settings.value;
  const importAction = useAction<void>();
  const importList = ([file]: File[]): unknown =>
    importAction.run(async (options) => {
      const importedWords = await getWorkerOperations<typeof operations>('words').readWordList({ file }, options);
      await addWords(importedWords);
    });
  async function saveList(): Promise<void> {
    const texts = await engine.sendRequest('pseudonymizeTexts', { texts: words.map(({ text }) => text) });
    downloadFile(
      'words.txt',
      serializeWordList(words.map(({ weight }, index) => ({ text: texts[index], weight }))),
      'text/plain',
    );
  }
  return (
    <>
      <div class="toolbar">
        <FileButton onFiles={importList}>{t.import}</FileButton>
        <button type="button" disabled={words.length === 0} onClick={saveList}>
          {t.export}
        </button>
        <button type="button" class="quiet" disabled={words.length === 0} onClick={() => changeSettings({ words: [] })}>
          {t.removeAll}
        </button>
      </div>
      <JobStatus job={importAction} />
      <p class="muted small">{t.formats}</p>
    </>
  );
}

export function CustomWordTable({ words }: { words: WordOccurrences[] }): JSX.Element | null {
  const [query, setQuery] = useViewState('words.search', '');
  if (words.length === 0) return null;

  const isTruncated = words.length > maxRowCount;
  const searchKey = isTruncated ? getWordKey(query) : '';
  const rows = words.filter(({ displayText }) => !searchKey || getWordKey(displayText).includes(searchKey)).reverse();
  if (isTruncated) rows.sort((a, b) => b.commentCount - a.commentCount);
  const renderRemoveButton = ({ text, displayText }: WordOccurrences): JSX.Element => (
    <button
      type="button"
      class="quiet small"
      aria-label={t.removeWord(displayText)}
      onClick={() => changeSettings({ words: settings.peek().words.filter((word) => word.text !== text) })}
    >
      {t.remove}
    </button>
  );
  return (
    <>
      {isTruncated && (
        <div class="toolbar">
          <label class="field">
            <span>{t.find}</span>
            <input type="search" value={query} onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
          </label>
          <span class="muted">{t.showing(Math.min(rows.length, maxRowCount), words.length)}</span>
        </div>
      )}
      <Table
        label={t.customWords}
        rows={rows.slice(0, maxRowCount)}
        columns={[...createWordColumns(), { title: t.actions, renderCell: renderRemoveButton }]}
      />
    </>
  );
}
