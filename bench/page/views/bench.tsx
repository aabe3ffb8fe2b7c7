import type { JSX } from 'preact';
import { Breakdown } from './breakdown.tsx';
import { Compared } from './compared.tsx';
import { Controls } from './controls.tsx';
import { Header } from './header.tsx';
import { Plots } from './plots.tsx';
import { Results } from './results.tsx';
import { Scene } from './scene.tsx';
import { Status } from './status.tsx';

export function Bench(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <Controls />
        <Status />
        <div class="live">
          <Scene />
          <Plots />
        </div>
        <Results />
        <Breakdown />
        <Compared />
      </main>
    </>
  );
}
