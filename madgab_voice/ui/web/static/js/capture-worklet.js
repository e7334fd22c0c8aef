// Runs on the audio thread: gathers the microphone's samples into 16-bit blocks of a fiftieth of a second.

class Capture extends AudioWorkletProcessor {
  block = new Int16Array(Math.round(sampleRate / 50));
  filled = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      this.block[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.block.length) {
        this.port.postMessage(this.block);
        this.filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
