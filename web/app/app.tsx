import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { useScrollIntoView } from '../components/scroll-into-view';
import { commonStrings } from '../i18n/common';
import { formatError } from '../i18n/messages';
import { currentViewName } from '../state/route';
import { lastFailure, latestSummary, selection, settingsOpen, viewStateKey } from '../state/store';
import { ExplanationPanel } from './explanation/explanation-panel';
import { isDraggingFiles } from './file-input';
import { Footer } from './footer';
import { Header } from './header';
import { Landing } from './landing';
import { NotificationArea } from './notification-area';
import { ScopeLine } from './scope-line';
import { SettingsPanel } from './settings/settings-panel';
import { t } from './strings';
import { views } from './view-registry';

function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <div class="note error" role="alert">
      {t.renderFailed} {formatError(error)}{' '}
      <button type="button" class="small" onClick={retry}>
        {commonStrings.retry}
      </button>
    </div>
  );
}

function FailureNotice(): JSX.Element | null {
  const element = useScrollIntoView<HTMLDivElement>(lastFailure.value);
  if (!lastFailure.value) return null;
  const { error, request } = lastFailure.value;
  return (
    <div class="note error failure-notice" ref={element}>
      <p role="alert">
        {request && <b>{t.openFailed} </b>}
        {formatError(error)} {request && latestSummary.value && t.previousResultShown}
      </p>
      <button type="button" class="quiet small" onClick={() => (lastFailure.value = null)}>
        {commonStrings.close}
      </button>
      {request &&
        [...views].map(
          ([viewName, { ErrorRecovery }]) =>
            ErrorRecovery && <ErrorRecovery key={viewName} error={error} request={request} />,
        )}
    </div>
  );
}

export function App(): JSX.Element {
  const view = views.get(currentViewName.value);
  const activeView = view && (latestSummary.value || view.standalone) ? view : undefined;
  const remountKey = viewStateKey.value;
  return (
    <>
      <Header />
      <div class="columns">
        <main data-view={activeView ? currentViewName.value : 'start'}>
          <FailureNotice />
          {activeView && <h1 class="visually-hidden">{activeView.getTitle()}</h1>}
          {activeView && !activeView.standalone && <ScopeLine />}
          <ErrorBoundary key={`${currentViewName.value} ${remountKey}`}>
            {activeView ? <activeView.Body /> : <Landing />}
          </ErrorBoundary>
        </main>
        {activeView && latestSummary.value && (
          <ErrorBoundary key={remountKey}>
            {selection.value ? (
              <ExplanationPanel selection={selection.value} />
            ) : (
              settingsOpen.value && <SettingsPanel />
            )}
          </ErrorBoundary>
        )}
      </div>
      <Footer />
      <NotificationArea />
      {isDraggingFiles.value && <div class="drop-overlay">{t.dropToOpen}</div>}
    </>
  );
}
