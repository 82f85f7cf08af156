import type { JSX } from 'preact';
import { FileButton } from '../components/file-button';
import { language } from '../state/preferences';
import { openFiles, openSample } from './file-input';
import { t } from './strings';

export function Landing(): JSX.Element {
  const sampleNames = language.value === 'zh' ? (['zh', 'en'] as const) : (['en', 'zh'] as const);
  return (
    <div class="landing">
      <h1>{t.headline}</h1>
      <p class="subtitle">{t.subtitle}</p>
      <div class="drop-zone">
        <FileButton multiple class="primary" onFiles={openFiles}>
          {t.chooseFiles}
        </FileButton>
        <p>{t.dropOrPaste}</p>
        <p class="muted small">
          {t.formats}
          <br />
          {t.privacyNote}
        </p>
      </div>
      <h2>{t.samples}</h2>
      <div class="samples">
        {sampleNames.map((name) => (
          <button key={name} type="button" data-sample={name} onClick={() => openSample(name)}>
            <b>{t.sampleTitles[name]}</b>
            <span class="muted small">{t.sampleNotes[name]}</span>
          </button>
        ))}
      </div>
      <a href="#lesson">{t.lessonLink}</a>
    </div>
  );
}
