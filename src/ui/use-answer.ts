import { useEffect, useState } from 'preact/hooks';

/**
 * The latest answer to a question for the worker, which is asked again whenever one of `causes` changes. The old
 * answer stands until the new one comes, so that nothing flickers.
 */
export function useAnswer<Answer>(question: () => Promise<Answer>, causes: unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    void question().then((latest) => wanted && setAnswer(latest));
    return () => void (wanted = false);
  }, causes);
  return answer;
}
