// Times the tables, the network and the comparison.
import { withPage } from './page.mjs';
import { median } from './timing.mjs';

/** Runs in the page. Each time runs from a click to the frame that shows the engine's answer. */
async function clickThrough() {
  const queryAll = (selector) => [...document.querySelectorAll(selector)];
  const times = {};
  async function timeAction(name, action) {
    await window.waitUntilIdle();
    // As long as it takes to read a headline.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    action();
    await new Promise(requestAnimationFrame);
    const end = await window.waitUntil(() => !document.querySelector('[data-busy]'));
    times[name] = [...(times[name] ?? []), end - start];
  }
  const click = async (name, elements) => {
    for (const element of elements) await timeAction(name, () => element.click());
  };

  for (const view of ['comments', 'authors', 'network', 'compare']) {
    await timeAction(`${view}: open`, () => {
      location.hash = view;
      dispatchEvent(new HashChangeEvent('hashchange'));
    });
    await click(`${view}: sort`, queryAll('.virtual-table th button'));
    await click(
      `${view}: switch period`,
      queryAll('main .period-picker option').map(() => queryAll('main .period-picker button')[1]),
    );
    await click(`${view}: select`, queryAll('main .chip').slice(0, 6));
    queryAll('.panel [aria-label=Close]')[0]?.click();
    const [input] = queryAll('main [type=search]');
    if (!input) continue;
    await timeAction(`${view}: prepare search`, () => input.focus());
    for (const value of ['t', 'th', 'the', '的', '不是', 'no such words'])
      await timeAction(`${view}: search`, () => Object.assign(input, { value }).dispatchEvent(new Event('input')));
  }
  return times;
}

export async function timeViews(file) {
  const times = await withPage(async (page, load) => {
    await load();
    await page.locator('input[type=file]').first().setInputFiles(file);
    await page.evaluate(() => window.waitForLeaders());
    return page.evaluate(clickThrough);
  });
  const summarizeTimes = (values) => ({
    'median ms': Math.round(median(values)),
    'worst ms': Math.round(Math.max(...values)),
  });
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, summarizeTimes(values)]));
}
