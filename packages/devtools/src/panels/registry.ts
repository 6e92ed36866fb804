import type { Sheet } from '../ui/sheet';
import type { Things } from '../watching/kinds';
import { GroupPanel } from './group-panel';

/** The singletons that are alive, each with its scope. */
export class RegistryPanel extends GroupPanel<Things['registry']> {
  protected drawThing(sheet: Sheet, registry: Things['registry']): void {
    sheet.table(
      ['Name', 'Scope', 'Needs'],
      registry
        .list()
        .map(({ name, scope, status, dependencies }) => [
          status === 'ready' ? name : `${name} (${status})`,
          scope,
          dependencies.join(', '),
        ]),
    );
  }
}
