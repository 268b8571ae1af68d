export { describeChart } from './describe-chart.ts';
export { describeRelease } from './describe-release.ts';
export { describeValues } from './describe-values.ts';
