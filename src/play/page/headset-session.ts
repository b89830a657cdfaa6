import { messageOf } from '../../options/maze-error.ts';
import type { View } from './game-canvas.ts';

interface HeadsetHost {
  /** Called with the session when it begins, and with undefined when it ends. */
  sessionChanged(session: XRSession | undefined): void;
  pause(): void;
  resume(): void;
  notify(notice: string): void;
}

/** Starts and ends a WebXR session. */
export class HeadsetSession {
  private session: XRSession | undefined;
  private supported = false;
  private readonly host: HeadsetHost;

  constructor(host: HeadsetHost, signal: AbortSignal) {
    this.host = host;
    signal.addEventListener('abort', () => this.session?.end());
    this.detect();
  }

  private async detect(): Promise<void> {
    // An embedding page's permissions policy can make this call reject.
    this.supported = (await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false)) ?? false;
  }

  get active(): boolean {
    return this.session !== undefined;
  }

  get available(): boolean {
    return this.supported && !this.active;
  }

  private setSession(session: XRSession | undefined): void {
    this.session = session;
    this.host.sessionChanged(session);
  }

  async enter(view: View | undefined): Promise<void> {
    const { host } = this;
    try {
      const session = await navigator.xr?.requestSession('immersive-vr');
      if (!session) return;
      session.addEventListener('end', () => {
        this.setSession(undefined);
        host.pause();
      });
      // The headset's own menus can hide the game.
      session.addEventListener('visibilitychange', () =>
        session.visibilityState === 'visible' ? host.resume() : host.pause(),
      );
      this.setSession(session);
      await view?.enterHeadset?.(session);
      host.resume();
    } catch (error) {
      this.session?.end();
      host.notify(`The headset could not be started: ${messageOf(error)}`);
    }
  }
}
