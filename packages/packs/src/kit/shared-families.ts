import type { Family } from '@formwork/schemas';

export const WORKLOAD_FAMILY: Family = { title: 'Workloads', icon: 'box', colour: 'blue' };
export const TRAFFIC_FAMILY: Family = { title: 'Traffic', icon: 'network', colour: 'teal' };
export const CONFIGURATION_FAMILY: Family = { title: 'Configuration and secrets', icon: 'key', colour: 'yellow' };
export const DEFINITIONS_FAMILY: Family = { title: 'Definitions', icon: 'braces', colour: 'purple' };
