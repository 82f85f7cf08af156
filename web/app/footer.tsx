import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readEmbeddedAsset } from '../worker/embedded';
import { t } from './strings';

export function Footer(): JSX.Element {
  const [notices, setNotices] = useState('');
  return (
    <footer class="muted small">
      <span>{t.footer}</span>
      <details onToggle={async () => setNotices(await readEmbeddedAsset('notices').text())}>
        <summary>{t.notices}</summary>
        <pre lang="en">{notices}</pre>
      </details>
    </footer>
  );
}
