export const reportCss = `
body { max-width: 48rem; margin: 2.5rem auto; padding: 0 1rem; background: #fff; color: #1d1f23; overflow-wrap: anywhere;
  font: 16px/1.55 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
h1, h2, blockquote { font-family: Charter, Georgia, "Noto Serif", "Liberation Serif", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", serif }
h1 { margin: .3rem 0; font-size: 1.9rem; line-height: 1.25 }
h2 { margin: 2.2rem 0 0; font-size: 1.3rem; break-after: avoid }
p { margin: .3rem 0 .6rem }
.muted, small, thead { color: #5c6068; font-size: .85rem }
figure { margin: 1.8rem 0; break-inside: avoid }
figcaption { font-weight: 700 }
svg { width: 100%; height: auto; min-width: 34rem; font-size: 13px }
svg .value { font-size: 11px; text-anchor: middle; fill: #5c6068 }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
th, td { padding: .4rem .8rem .4rem 0; border-bottom: 1px solid #dedbd2; text-align: left; vertical-align: top }
th { font-weight: 400; white-space: nowrap }
tbody th { width: 11rem; color: #5c6068 }
.wide { width: 100%; min-width: 15rem }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
blockquote { margin: .1rem 0 }
.tag { margin-left: .3rem; padding: .05rem .4rem; border-radius: 3px; background: #f3f1ea; font-size: .8rem }
.endorsed { background: #d9e9f8 }
.rejected { background: #fce1cf }
`;
