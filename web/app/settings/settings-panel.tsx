import './settings.css';
import type { JSX } from 'preact';
import type { RequestOptions } from '../../../wasm/engine';
import { parseSettings, settingDefinitions } from '../../../wasm/protocol/settings';
import { AuthorChip } from '../../components/chips';
import { Combobox, type ComboboxOption } from '../../components/combobox';
import { SegmentedControl, Switch } from '../../components/controls';
import { commonStrings } from '../../i18n/common';
import { formatNumber, truncateText } from '../../i18n/format';
import { changeSettings } from '../../state/actions';
import { engine } from '../../state/connection';
import { useRequest } from '../../state/hooks';
import { setSelection, setSettingsOpen, settings, summary } from '../../state/store';
import { Panel } from '../panel';
import { NumberInput } from './inputs';
import { PeriodSettings, ScopeSettings } from './periods';
import { t } from './strings';

function MethodSettings(): JSX.Element {
  const { preset, halfLifeHours, useLikes } = settings.value;
  const likesDisabledReason =
    preset === 'paper' ? t.likesUnusedByPreset : summary.value.hasLikes ? null : t.likesMissing;
  return (
    <section>
      <h2>{t.method}</h2>
      <SegmentedControl
        hideLabel
        label={t.method}
        value={preset}
        options={settingDefinitions.preset.choices.map((value) => ({ value, label: t.presets[value] }))}
        onChange={(value) => changeSettings({ preset: value })}
      />
      <p class="muted small">{t.presetNotes[preset]}</p>
      <NumberInput
        label={t.halfLife}
        value={halfLifeHours}
        range={settingDefinitions.halfLifeHours.range}
        placeholder={t.automatic(formatNumber(summary.value.halfLifeHours, 1))}
        onChange={(hours) => changeSettings({ halfLifeHours: hours })}
      />
      <Switch
        checked={useLikes && !likesDisabledReason}
        disabled={likesDisabledReason !== null}
        onChange={(enabled) => changeSettings({ useLikes: enabled })}
      >
        {likesDisabledReason ?? t.useLikes}
      </Switch>
      <button type="button" onClick={restoreDefaults}>
        {t.restoreDefaults}
      </button>
    </section>
  );
}

function ExclusionSettings(): JSX.Element {
  const { excluded } = settings.value;
  const excludedAuthors = useRequest('getAuthors', { authors: excluded }).data ?? [];

  async function searchAuthors(search: string, options: RequestOptions): Promise<ComboboxOption<number>[]> {
    const matches = await engine.sendRequest('suggestAuthors', { search, limit: 8 + excluded.length }, options);
    return matches
      .filter(({ author }) => !excluded.includes(author.index))
      .map(({ author, commentCount, isExact }) => ({
        value: author.index,
        label: truncateText(author.name, 60),
        detail: t.commentCount(commentCount),
        isExact,
      }));
  }

  return (
    <section>
      <h2>{t.excludedAuthors}</h2>
      {excludedAuthors.map((author) => (
        <div key={author.index}>
          <AuthorChip author={author} />{' '}
          <button
            type="button"
            class="quiet small"
            aria-label={t.remove(author.name)}
            onClick={() => changeSettings({ excluded: excluded.filter((index) => index !== author.index) })}
          >
            ✕
          </button>
        </div>
      ))}
      <Combobox
        label={t.authorNameLabel}
        placeholder={t.authorNameLabel}
        noMatchesText={t.unknownName}
        searchOptions={searchAuthors}
        onSelect={(author) => changeSettings({ excluded: [...new Set([...settings.peek().excluded, author])] })}
      />
    </section>
  );
}

function CorrectionSettings(): JSX.Element {
  const { corrections } = settings.value;
  return (
    <section>
      <h2>{t.corrections}</h2>
      {corrections.map(({ comment, tone, agreement, links = [], isOpinion, notOpinion, isSpam }, index) => (
        <button
          key={comment}
          type="button"
          class="chip small"
          onClick={() => setSelection({ comment, target: links[0]?.target })}
        >
          <u>{t.correction(index + 1)}</u>{' '}
          {[
            tone && commonStrings.sentiment[tone],
            agreement && commonStrings.agreement[agreement],
            ...links.flatMap((link) => [
              link.agreement && commonStrings.agreement[link.agreement],
              link.concedes !== undefined && (link.concedes ? t.concession : t.notConcession),
            ]),
            isOpinion && t.isOpinion,
            notOpinion && t.notOpinion,
            isSpam && t.spam,
          ]
            .filter(Boolean)
            .join(' · ')}
        </button>
      ))}
      {corrections.length === 0 ? (
        <p class="muted small">{t.noCorrections}</p>
      ) : (
        <button type="button" onClick={() => changeSettings({ corrections: [] })}>
          {t.revertCorrections(corrections.length)}
        </button>
      )}
    </section>
  );
}

function restoreDefaults(): void {
  const { thread, sinceThreadBegan, boundaries, excluded, words, corrections, model } = settings.peek();
  void changeSettings(parseSettings({ thread, sinceThreadBegan, boundaries, excluded, words, corrections, model }));
}

export const SettingsPanel = (): JSX.Element => (
  <Panel title={t.title} onClose={() => setSettingsOpen(false)}>
    <div class="settings">
      <PeriodSettings />
      <ScopeSettings />
      <MethodSettings />
      <ExclusionSettings />
      <CorrectionSettings />
    </div>
  </Panel>
);
