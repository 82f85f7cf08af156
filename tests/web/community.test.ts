import { expect } from 'vitest';
import { createSupportGroupCsv } from '../community';
import { createTextFile, injectedMarkup, test } from './support';

const createGroupFile = (helperName?: string) => createTextFile('group.csv', createSupportGroupCsv(helperName));

test('influence shows the influential author, their threads and predicted leaders', async ({ app }) => {
  await app.openFiles(createGroupFile());
  await app.showView('influence');
  expect(await app.getText('.finding')).toContain('more positive after positive replies by Hana');
  expect(await app.getText('.comment-row')).toMatch(/I feel sad.*doing wonderfully.*happy now/s);
  await app.click(app.page.getByText('1 conversation about a death'));
  expect(await app.getText('main details')).toContain('My father passed away');

  await app.page.getByRole('searchbox', { name: 'Search by name' }).fill('REGULAR');
  await app.waitUntilIdle();
  for (const number of [0, 1, 2, 3, 4]) await app.click(app.page.getByRole('checkbox', { name: `regular${number}` }));
  await app.click('Find authors like them');
  expect(await app.getText('[aria-label="Most like the known leaders"] tbody tr')).toContain('regular5');
  const { bytes } = await app.downloadFile('Save everyone’s features (CSV)');
  expect(String(bytes)).toContain('betweenness_vs_community');
  await app.expectAccessible();
  await app.expectNoOverflow();

  await app.showView('mood');
  await app.showView('influence');
  expect(await app.getText('.known-leaders')).toContain('Known leaders (5)');
});

test('mood shows periods, authors and a validated forecast', async ({ app }) => {
  await app.openFiles(createGroupFile());
  await app.showView('mood');
  expect(await app.getText('.finding')).toContain('No clear shift');
  expect(await app.getText('[data-figure=people-moods]')).toContain('Ivo');
  await app.click(app.page.getByRole('radio', { name: 'Comment', exact: true }));
  expect(await app.getText('[data-figure=forecast]')).toContain('Same as last time');
  await app.click(app.page.getByRole('radio', { name: 'Emotion words' }));
  expect(await app.getText('[data-figure=mood]')).toContain('sadness');
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('conformity shows repetitions, and trains on a worker pool on request', async ({ app }) => {
  await app.openFiles(createGroupFile());
  await app.showView('conformity');
  await app.page.getByLabel('Repeated within').selectOption({ index: 1 });
  await app.waitUntilIdle();
  expect(await app.getText('.finding')).toContain('follow their contacts');
  expect(await app.getText()).toMatch(/Where regular\d repeats (Hana|Ivo)/);
  const { bytes } = await app.downloadFile(app.page.locator('[data-figure=conformity-peer] button').first());
  expect(bytes.toString()).toMatch(/<svg.*Peer.*By chance/s);
  await app.click('Test the model');
  expect(await app.getText()).toMatch(/With conformity\s+0\.\d{3}/);
  expect(await app.getText()).not.toContain('trained on partitions');
  await app.click('Also train on partitions');
  expect(await app.getText()).toMatch(/trained on partitions\s+0\.\d{3}/);
  await expect.poll(() => app.page.workers().length, { timeout: 30_000 }).toBe(1);
  await app.expectAccessible();
  await app.expectNoOverflow();
});

test('each view escapes markup and reports why a result is unavailable', async ({ app }) => {
  const views = ['influence', 'mood', 'conformity'];
  await app.openFiles(createGroupFile(injectedMarkup));
  for (const view of views) {
    await app.showView(view);
    expect(await app.getText()).toContain('<img src=x');
  }
  await app.openFiles(
    createTextFile('two.csv', 'id,author,time,text\n1,a,2024-01-01 10:00,Hello\n2,b,2024-01-01 11:00,Great'),
  );
  for (const view of views) {
    await app.showView(view);
    expect(await app.getText()).toContain('Not available, because');
  }
});

test('a job that a view starts automatically can be canceled and retried', async ({ app }) => {
  await app.openFiles(createGroupFile());
  // The worker queues every call until it receives a cancel message.
  await app.page.workers()[0].evaluate(() => {
    const [handleMessage, queuedEvents] = [self.onmessage, []];
    self.onmessage = (event) => {
      if ('call' in event.data) return queuedEvents.push(event);
      if ('cancel' in event.data) self.onmessage = handleMessage;
      for (const queuedEvent of 'cancel' in event.data ? [...queuedEvents, event] : [event])
        handleMessage.call(self, queuedEvent);
    };
  });
  await app.page.evaluate(() => location.assign('#influence'));
  await app.click('Cancel');
  expect(await app.getText('.finding')).not.toContain('Hana');
  await app.click('Try again');
  expect(await app.getText('.finding')).toContain('more positive after positive replies by Hana');
});
