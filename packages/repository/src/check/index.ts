export { readSettings, type Settings } from '../settings.ts';
export { createRepository, type Repository, type RepositoryReport } from './create-repository.ts';
