import type { Family } from '@formwork/schemas';

export const WORKLOADS: Family = { title: 'Workloads', icon: 'box', colour: 'blue' };
export const TRAFFIC: Family = { title: 'Traffic', icon: 'network', colour: 'teal' };
export const CONFIGURATION: Family = { title: 'Configuration and secrets', icon: 'key', colour: 'yellow' };
export const DEFINITIONS: Family = { title: 'Definitions', icon: 'braces', colour: 'purple' };
