import { Canvas } from '@react-three/fiber';
import { type ReactElement, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createSim } from './sim';
import { useScore } from './use-score';
import { World } from './world';

// #region app
function App(): ReactElement {
  const [sim] = useState(createSim);
  const score = useScore(sim);
  return (
    <>
      <p style={{ position: 'fixed', left: 16 }}>Click the lawn. Arrivals: {score}</p>
      <Canvas camera={{ position: [0, 9, 11], fov: 45 }}>
        <World sim={sim} />
      </Canvas>
    </>
  );
}
// #endregion app

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
