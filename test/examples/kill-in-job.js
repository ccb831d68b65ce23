// Preloaded into a cluster worker. When the worker first reports progress, this kills the process that VICTIM names, or
// else the worker itself. So the kill always comes in the middle of a job, however fast the machine plays it.
import { Job } from 'bullmq'

const { updateProgress } = Job.prototype

Job.prototype.updateProgress = function (progress) {
  Job.prototype.updateProgress = updateProgress
  process.kill(Number(process.env.VICTIM ?? process.pid), 'SIGKILL')
  return this.updateProgress(progress)
}
