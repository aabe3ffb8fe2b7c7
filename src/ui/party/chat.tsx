import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../net/limits.ts';
import { usingPad } from '../input/device.ts';
import { CloseButton } from '../kit/close-button.tsx';
import { compact } from '../state/compact.ts';
import type { GameUi } from '../state/game-ui.ts';
import { memberOf } from '../state/party.ts';
import type { ChatLine } from '../state/room.ts';
import { useServices } from '../state/services.ts';
import { PlayerName } from './player-name.tsx';

/** What Safari reports for the Enter that ends a composition, which it no longer marks as `isComposing`. */
const IME_KEY_CODE = 229;
const ROW_LETTERS = 40;

/** Enter sends a line, and Escape keeps it for later. No key that is typed here reaches the game. */
function ChatField({ ui: { chatting, chatDraft } }: { ui: GameUi }): JSX.Element {
  const { room } = useServices();
  const field = useRef<HTMLInputElement>(null);
  const close = (): void => void (chatting.value = false);
  useLayoutEffect(() => field.current!.focus(), []);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const text = chatDraft.value.trim();
    chatDraft.value = '';
    close();
    if (text && !(await room.chat(text))) chatDraft.value ||= text;
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLFormElement>): void {
    event.stopPropagation();
    // oxlint-disable-next-line typescript/no-deprecated
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === 'Escape') close();
  }

  /** A click on the world goes back to the game. A look at another window does not, nor a dialog that opens by itself. */
  function onBlur({ relatedTarget }: FocusEvent): void {
    if (!document.hasFocus() || (relatedTarget as Element | null)?.closest('.chat, dialog.unasked')) return;
    // A field also loses the focus as another layout takes it down, and that one's field goes on with the line.
    queueMicrotask(() => field.current && close());
  }

  return (
    <form class="panel" aria-label="Say something" onSubmit={(event) => void send(event)} onKeyDown={onKeyDown}>
      <input
        ref={field}
        class="text-field"
        aria-label="Message"
        placeholder={compact.value || usingPad.value ? 'Say…' : 'Enter sends, Esc closes'}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={chatDraft.value}
        onInput={({ currentTarget }) => (chatDraft.value = currentTarget.value)}
        onBlur={onBlur}
        data-keeps-focus
      />
      <CloseButton label="Close the chat" onClick={close} />
    </form>
  );
}

/** The style sheet fades it, from when it was said. It stays in the log, and shows again while the field is open. */
function Line({ ui, line: { player, name, text, at } }: { ui: GameUi; line: ChatLine }): JSX.Element {
  const [age] = useState(() => performance.now() - at);
  return (
    <p class="chat-line" style={{ animationDelay: `${-Math.round(age)}ms` }}>
      <PlayerName player={{ name, colour: memberOf(ui.hud.peek(), player)?.colour }} />: <bdi>{text}</bdi>
    </p>
  );
}

/** The latest lines that fit in about so many rows, and always the last. */
function latestIn(rows: number, lines: ChatLine[]): ChatLine[] {
  let left = rows;
  const tooOld = lines.findLastIndex(({ name, text }) => (left -= Math.ceil((name + text).length / ROW_LETTERS)) < 0);
  return lines.slice(Math.min(tooOld + 1, lines.length - 1));
}

export function Chat({ ui, rows }: { ui: GameUi; rows: number }): JSX.Element {
  const { chat } = useServices().roomState;
  return (
    <div class={`chat ${ui.chatting.value ? 'open' : ''}`}>
      <div role="log" aria-label="Chat">
        {latestIn(rows, chat.value).map((line) => (
          <Line key={line.serial} ui={ui} line={line} />
        ))}
      </div>
      {ui.chatting.value && <ChatField ui={ui} />}
    </div>
  );
}

/** A sleeper's screen and a defeat cover the HUD, and have the chat within them. */
export function HudChat({ ui }: { ui: GameUi }): JSX.Element | null {
  const { sleep, outcome } = ui.live;
  if (!ui.shared.value || sleep || outcome === 'lost') return null;
  return <Chat ui={ui} rows={compact.value ? 3 : 7} />;
}
