import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/maths.ts';

interface BesideProps {
  at: Point;
  /** CSS pixels between the point and the nearest corner. */
  gap: number;
  children: ComponentChildren;
}

/** Sets its children below and to the right of a point on the screen, or on whichever side they fit. */
export function Beside({ at, gap, children }: BesideProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const along = (from: number, size: number, room: number): number =>
      Math.round(from + gap + size <= room ? from + gap : Math.max(0, from - gap - size));
    function place(): void {
      const [x, y] = [along(at.x, element.offsetWidth, innerWidth), along(at.y, element.offsetHeight, innerHeight)];
      element.style.translate = `${x}px ${y}px`;
    }
    place();
    const observer = new ResizeObserver(place);
    observer.observe(element);
    return () => observer.disconnect();
  }, [at.x, at.y, gap]);
  return (
    <div ref={box} class="beside">
      {children}
    </div>
  );
}
