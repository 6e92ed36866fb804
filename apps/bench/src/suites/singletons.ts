import { compare } from '../harness/report';
import { guard, speedTarget } from '../harness/targets';
import type { Contender, Suite, Work } from '../harness/types';

const NAMES = ['audio', 'settings', 'input', 'saves', 'levels', 'score', 'assets', 'network'];
const GETS = 8000;
const TITLE = 'Eight singletons in turn';

type Service = { uses: number };
/** Gets the singleton with this index. */
type Get = (index: number) => Service;
const create = (): Service => ({ uses: 0 });

async function tickwork(): Promise<Get> {
  const { createRegistry, defineSingleton } = await import('@tickwork/singleton-registry');
  const singletons = NAMES.map((name) => defineSingleton(name, create));
  const registry = createRegistry();
  return (index) => registry.get(singletons[index]);
}

async function awilix(): Promise<Get> {
  const { asFunction, createContainer } = await import('awilix');
  const container = createContainer();
  for (const name of NAMES) container.register(name, asFunction(create).singleton());
  return (index) => container.resolve<Service>(NAMES[index]);
}

async function typedInject(): Promise<Get> {
  const { createInjector } = await import('typed-inject');
  let injector = createInjector().provideFactory(NAMES[0], create);
  for (const name of NAMES.slice(1)) injector = injector.provideFactory(name, create);
  return (index) => injector.resolve(NAMES[index]);
}

async function lazyArray(): Promise<Get> {
  const services: Service[] = [];
  return (index) => (services[index] ??= create());
}

function getWork(get: Get): Work {
  return {
    run() {
      let sum = 0;
      for (let i = 0; i < GETS; i++) {
        const service = get(i & 7);
        service.uses = (service.uses + i) & 0xffff;
        sum += service.uses;
      }
      return sum;
    },
  };
}

const contender = (name: string, role: Contender['role'], load: () => Promise<Get>): Contender => ({
  name,
  role,
  setUp: async () => getWork(await load()),
});

const contenders = [
  contender('Tickwork', 'ours', tickwork),
  contender('awilix', 'peer', awilix),
  contender('typed-inject', 'peer', typedInject),
  contender('hand-written array', 'floor', lazyArray),
];

/** Getting singletons that exist already. */
export const singletons: Suite = {
  name: 'singletons',
  operation: 'one get',
  cases: [{ title: TITLE, operations: GETS, contenders }],
  judge: (results) => [speedTarget(results, TITLE, 'Tickwork', guard(2.63))],
  report: (results) => ({ comparisons: [compare(results, TITLE, 'Tickwork', 'Getting a singleton')] }),
};
