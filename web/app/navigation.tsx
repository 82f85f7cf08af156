import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { currentViewName } from '../state/route';
import { t } from './strings';
import { views } from './view-registry';

/** A view's name is a tab. A group is a menu of the views that answer one question. */
const navigationItems: (string | { group: keyof typeof t.groups; viewNames: string[] })[] = [
  'leaders',
  'opinions',
  'comments',
  { group: 'participants', viewNames: ['authors', 'network', 'groups', 'stance'] },
  { group: 'diffusion', viewNames: ['influence', 'conformity', 'mood'] },
  { group: 'validation', viewNames: ['robustness', 'compare', 'coding'] },
  { group: 'tuning', viewNames: ['import', 'words', 'train'] },
  'lesson',
  'export',
];
const listedViews = new Set(navigationItems.flatMap((item) => (typeof item === 'string' ? item : item.viewNames)));

function ViewLink({ viewName, onNavigate }: { viewName: string; onNavigate?(): void }): JSX.Element {
  const view = views.get(viewName);
  return (
    <a
      class={onNavigate ? undefined : 'tab'}
      href={`#${viewName}`}
      aria-current={currentViewName.value === viewName ? 'page' : undefined}
      onClick={onNavigate}
    >
      {view?.getTitle()}
      {onNavigate && view?.getHint && <span class="muted small">{view.getHint()}</span>}
    </a>
  );
}

function Menu({ title, viewNames }: { title: string; viewNames: string[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return;
    const controller = new AbortController();
    const { signal } = controller;
    const closeIfOutside = ({ target }: Event): unknown => menu.current?.contains(target as Node) || setOpen(false);
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      setOpen(false);
      menu.current?.querySelector('button')?.focus();
    }
    addEventListener('pointerdown', closeIfOutside, { signal });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal, capture: true });
    return () => controller.abort();
  }, [open]);
  const containsCurrentView = viewNames.includes(currentViewName.value);
  return (
    <div class="menu" ref={menu}>
      <button
        type="button"
        class="tab"
        aria-expanded={open}
        aria-current={containsCurrentView}
        onClick={() => setOpen(!open)}
      >
        {containsCurrentView ? views.get(currentViewName.value)?.getTitle() : title}
      </button>
      <div class="menu-items" hidden={!open}>
        {viewNames.map((viewName) => (
          <ViewLink key={viewName} viewName={viewName} onNavigate={() => setOpen(false)} />
        ))}
      </div>
    </div>
  );
}

export function Navigation(): JSX.Element {
  const unlistedViews = [...views.keys()].filter((viewName) => !listedViews.has(viewName));
  return (
    <nav aria-label={t.views}>
      {[...navigationItems, ...unlistedViews].map((item) =>
        typeof item === 'string' ? (
          <ViewLink key={item} viewName={item} />
        ) : (
          <Menu
            key={item.group}
            title={t.groups[item.group]}
            viewNames={item.viewNames.filter((viewName) => views.has(viewName))}
          />
        ),
      )}
    </nav>
  );
}
