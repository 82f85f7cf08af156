import './styles/tokens.css';
import './styles/base.css';
import './styles/components.css';
import './styles/app.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/app';
import { registerFileListeners } from './app/file-input';
import { redo, undo } from './state/actions';
import { language, theme } from './state/preferences';
import { currentViewName } from './state/route';
import { activeJob, lastFailure, latestSummary } from './state/store';
import { pendingCallCount } from './worker/client';

const root = document.documentElement;
effect(() => {
  root.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  root.dataset.theme = theme.value;
});
effect(() => {
  root.dataset.state = activeJob.value
    ? 'working'
    : lastFailure.value
      ? 'error'
      : latestSummary.value
        ? 'done'
        : 'idle';
  root.toggleAttribute('data-busy', activeJob.value !== null || pendingCallCount.value > 0);
});

currentViewName.subscribe(() => scrollTo(0, 0));

addEventListener('keydown', (event) => {
  // An input with `data-committed` has no draft for the browser to undo: its value is in the document.
  const isTextInput = (event.target as Element).matches(
    'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file], [data-committed])',
  );
  const key = event.key.toLowerCase();
  if (isTextInput || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  void (key === 'y' || event.shiftKey ? redo() : undo());
});

registerFileListeners();
render(<App />, document.getElementById('app') as HTMLElement);
