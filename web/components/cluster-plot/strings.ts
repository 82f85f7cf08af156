import { defineStrings, formatNumber, pluralize } from '../../toolkit';

export const t = defineStrings({
  en: {
    figure: 'Who stands apart',
    caption: (radius: string) =>
      `DBSCAN with a radius of ${radius}, on four features scaled from 0 to 1: score, best comment, responders and support. Two are shown. A larger dot holds more people.`,
    features: { score: 'Score', bestComment: 'Best comment', responders: 'Responders', support: 'Support' },
    scaled: (feature: string) => `${feature} (highest = 1)`,
    outlier: 'Stands apart',
    largestCluster: 'Largest cluster',
    otherCluster: 'Another cluster',
    radius: 'Radius',
    andOthers: (name: string, otherCount: number) => `${name} and ${pluralize(otherCount, 'other')}`,
  },
  zh: {
    figure: '谁脱颖而出',
    caption: (radius) =>
      `DBSCAN 聚类，半径 ${radius}。四个特征（得分、最佳评论、回应者、支持）均缩放到 0 至 1，图中显示其中两个。圆点越大，人数越多。`,
    features: { score: '得分', bestComment: '最佳评论', responders: '回应者', support: '支持' },
    scaled: (feature) => `${feature}（最高为 1）`,
    outlier: '脱颖而出',
    largestCluster: '最大的簇',
    otherCluster: '其他簇',
    radius: '半径',
    andOthers: (name, otherCount) => `${name} 等 ${formatNumber(otherCount + 1)} 人`,
  },
});
