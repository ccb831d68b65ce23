// The controls are redrawn after every click, so the second click of a pair may land on one that nobody has seen yet.

const DOUBLE_TAP_MILLISECONDS = 350
const DOUBLE_TAP_PIXELS = 30
const CONTROLS = 'button:enabled, .live'

const nameOf = (control) => control && (control.ariaLabel ?? control.textContent)

/** Browsers count a mouse's clicks in `detail`, but not every touch screen counts its taps. */
function isRepeat(click, last) {
  if (click.detail > 1) return true
  if (click.pointerType !== 'touch' || last?.pointerType !== 'touch') return false
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY)
  return click.timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS
}

/**
 * Sends the second click of a pair to the control that got the first, wherever that control now is. If the control is
 * gone, or would send a move, the click is dropped and `onDropped` is called.
 */
export function guardDoubleClicks(area, onDropped) {
  let lastClick, lastName

  function onClick(click) {
    if (!click.isTrusted) return
    const repeats = isRepeat(click, lastClick)
    lastClick = click
    if (!repeats) lastName = nameOf(click.target.closest(CONTROLS))
    if (!repeats || !area.contains(click.target) || click.target.matches('input, select')) return
    click.stopPropagation()
    const same = [...area.querySelectorAll(CONTROLS)].find((control) => nameOf(control) === lastName)
    if (same && !same.matches('.primary')) same.dispatchEvent(new MouseEvent('click', { bubbles: true }))
    else if (lastName) onDropped()
  }

  function onKeyDown(key) {
    if (!key.repeat || key.key !== 'Enter') return
    key.preventDefault()
    key.stopPropagation()
  }

  addEventListener('click', onClick, true)
  area.addEventListener('keydown', onKeyDown, true)
}
