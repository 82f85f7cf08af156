/**
 * Returns a synthetic support group as CSV. Each asker starts with negative sentiment, and improves if Hana (renamed by
 * `helperName`) replies but not if Ivo does. Minutes later, two of that leader's three regulars post with the leader's
 * sentiment. The last thread mentions a death.
 */
export function createSupportGroupCsv(helperName = 'Hana') {
  const rows = ['id,parent,thread,author,time,text'];
  for (let thread = 0; thread < 120; thread++) {
    const leaderIndex = (thread * 7) % 5 < 2 ? 0 : 1;
    const asker = `asker${thread % 17}`;
    const addComment = (minutes: number, author: string, text: string, parent = rows.length) => {
      const time = new Date(Date.UTC(2024, 0, 1, 2 * thread, minutes)).toISOString();
      const parentId = parent < rows.length ? parent : '';
      return rows.push([rows.length, parentId, thread, `"${author.replaceAll('"', '""')}"`, time, text].join()) - 1;
    };
    const initialComment = addComment(
      0,
      asker,
      thread === 119 ? 'My father passed away and I am sad' : `I feel sad about week ${thread}`,
    );
    const reply = addComment(
      10,
      leaderIndex ? 'Ivo' : helperName,
      leaderIndex ? 'The office opens at nine' : 'You are doing wonderfully',
      initialComment,
    );
    for (const memberIndex of [0, 1, 2].filter((memberIndex) => memberIndex !== thread % 3))
      addComment(
        11 + memberIndex,
        `regular${3 * leaderIndex + memberIndex}`,
        leaderIndex ? 'It closes at five' : 'Great advice',
        reply,
      );
    addComment(40, `visitor${thread % 11}`, leaderIndex ? 'There is a bus' : 'Good luck', initialComment);
    addComment(50, asker, leaderIndex ? 'I still feel sad' : 'I am happy now', reply);
  }
  return rows.join('\n');
}
