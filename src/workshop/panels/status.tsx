import { counted } from '../../options/counts.ts';
import type { WorkshopState } from '../model/state.ts';
import { inFormWords } from './words.ts';

/** The messages over the preview: work in progress, what went wrong, and whether there is a route. */
export function Status({ state }: { state: WorkshopState }) {
  const { progress, problem, notice, analysis, current } = state;
  const length = current && state.design.kind !== 'book' ? analysis?.solutionLength : undefined;
  // A dropped file can fail while the form is out of sight.
  const unseen = state.faults.file && `${state.source?.file.name} could not be read. The reason is under Design.`;
  return (
    <div class="status">
      <div role="alert">
        {problem && <p class="pill bad">{inFormWords(problem)}</p>}
        {unseen && <p class="pill bad">{unseen}</p>}
        {length === null && <p class="pill bad">No route is left from the start to the goal.</p>}
      </div>
      <div role="status">
        {notice && <p class="pill">{notice}</p>}
        {typeof length === 'number' && <p class="unseen">The route is {counted(length, 'step')}.</p>}
      </div>
      {progress && (
        <p class="pill working">
          <label>
            {progress.doing} <progress value={progress.done} />
          </label>
          <button type="button" onClick={() => state.cancel()}>
            Cancel
          </button>
        </p>
      )}
    </div>
  );
}
