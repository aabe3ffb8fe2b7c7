import type { JSX } from 'preact';

/** Takes the place of the whole page. It needs no service, so it works whatever has failed. */
export function Failure({ cause }: { cause: string }): JSX.Element {
  return (
    <div class="failure">
      <section class="panel" role="alert">
        <h1>Gravemoon cannot run</h1>
        <p>{cause}</p>
        <a class="button" href={location.pathname}>
          Try the title screen
        </a>
      </section>
    </div>
  );
}
