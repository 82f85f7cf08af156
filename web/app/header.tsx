import type { JSX } from 'preact';
import { Switch } from '../components/controls';
import { FileButton } from '../components/file-button';
import { redo, setPseudonymsEnabled, undo } from '../state/actions';
import { canRedo, canUndo } from '../state/document';
import { language, theme } from '../state/preferences';
import { currentViewName } from '../state/route';
import { latestSummary, selection, setSettingsOpen, settings, settingsOpen, source } from '../state/store';
import { hasUnsavedChanges } from '../state/unsaved-changes';
import { openFiles } from './file-input';
import { Navigation } from './navigation';
import { t } from './strings';

const iconPaths = {
  bell: 'M12 3a6 6 0 0 0-6 6v5l-2 3h16l-2-3V9a6 6 0 0 0-6-6M10 20.5h4',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  theme: 'M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10',
};

const Icon = ({ name }: { name: keyof typeof iconPaths }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={iconPaths[name]} />
  </svg>
);

function IconButton(props: {
  icon: keyof typeof iconPaths;
  label: string;
  disabled?: boolean;
  onClick(): void;
}): JSX.Element {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

function getSourceName(): string {
  if (source.value?.isSample) return t.sampleSourceName;
  // Exporters often name a file after the account or post, so the file name is hidden too.
  if (settings.value.pseudonymSecret) return t.hiddenFileName;
  return source.value?.name ?? '';
}

export function Header(): JSX.Element {
  const summary = latestSummary.value;
  const isSettingsVisible = settingsOpen.value && !selection.value;
  return (
    <header class="app-header">
      <div class="app-header-row">
        <a class="brand" href="#start" aria-label={t.home}>
          <Icon name="bell" />
          <span>Bellwether</span>
        </a>
        <p class="source muted small">
          {summary && `${t.discussionSize(summary.commentCount, summary.authorCount)} · ${getSourceName()}`}
        </p>
        <div class="actions">
          {summary && hasUnsavedChanges.value && (
            <a class="unsaved-link small" href="#export" title={t.unsavedHint}>
              {t.unsaved}
            </a>
          )}
          <Switch checked={settings.value.pseudonymSecret !== null} onChange={setPseudonymsEnabled}>
            {t.pseudonyms}
          </Switch>
          {summary && currentViewName.value !== 'start' && (
            <FileButton multiple class="quiet" onFiles={openFiles}>
              {t.open}
            </FileButton>
          )}
          <button
            type="button"
            class="quiet"
            lang={language.value === 'en' ? 'zh-Hans' : 'en'}
            onClick={() => (language.value = language.value === 'en' ? 'zh' : 'en')}
          >
            {t.otherLanguage}
          </button>
          <IconButton
            icon="theme"
            label={t.theme[theme.value]}
            onClick={() => (theme.value = theme.value === 'light' ? 'dark' : 'light')}
          />
        </div>
      </div>
      {summary && (
        <div class="app-header-row">
          <Navigation />
          <div class="actions">
            <IconButton icon="undo" label={t.undo} disabled={!canUndo.value} onClick={undo} />
            <IconButton icon="redo" label={t.redo} disabled={!canRedo.value} onClick={redo} />
            <button type="button" aria-expanded={isSettingsVisible} onClick={() => setSettingsOpen(!isSettingsVisible)}>
              {t.settings}
            </button>
          </div>
        </div>
      )}
    </header>
  );
}
