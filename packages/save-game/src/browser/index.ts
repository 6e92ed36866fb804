/// <reference lib="dom" />
export type { SaveSlot, SaveStore, SaveStoreOptions } from './api';
export { downloadFile, type ReadFileOptions, readFile } from './files';
export { createSaveStore } from './save-store';
export { StoreError, type StoreErrorReason } from './store-error';
