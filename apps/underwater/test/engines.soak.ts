import { testEngines } from '@tickwork/demo-kit/engines';
import { randomPlay } from './random-play';

testEngines(randomPlay, import.meta.url);
