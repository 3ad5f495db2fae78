/** A blur handler that is not called when the field itself is being removed, since what it showed may be gone too. */
export function onLeave(handler: () => void): (event: { currentTarget: Element }) => void {
  return ({ currentTarget: field }) => queueMicrotask(() => field.isConnected && handler());
}
