-- A checkpoint is 15 KB of floating-point numbers, which PostgreSQL would otherwise try in vain to compress on each write.
ALTER TABLE "checkpoints" ALTER COLUMN "state" SET STORAGE EXTERNAL;
