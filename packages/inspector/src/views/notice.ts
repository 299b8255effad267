import { html, nothing } from 'lit-html';

const SHOWN_MS = 8000;

/** Says for a while what went wrong. It lies over the open tab, so it is always in sight and moves nothing. */
export class Notice {
  private message = '';
  private isAtTop = false;
  private endsAt: number | undefined;

  /** It keeps to the half of the tab that `control` is not in. */
  show(message: string, control?: Element): void {
    const tab = control?.closest('main');
    this.message = message;
    this.isAtTop = tab ? middleOf(control!) > middleOf(tab) : false;
    this.endsAt = undefined;
  }

  clear(): void {
    this.message = '';
  }

  render() {
    // Its time starts when it can first be seen.
    this.endsAt ??= performance.now() + SHOWN_MS;
    if (performance.now() > this.endsAt) this.clear();
    return this.message
      ? html`<p role="alert" class="notice ${this.isAtTop ? 'top' : ''}">${this.message}</p>`
      : nothing;
  }
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
